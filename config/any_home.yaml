# What the agent knows on a body of named places, before the body and the home add to it.
# The fields are those of a domain's objects.yaml.
version: 1
rooms: {}
colours: {red: [red], orange: [orange], yellow: [yellow], green: [green], blue: [blue],
          purple: [purple, violet], pink: [pink], brown: [brown], white: [white],
          grey: [grey, gray], black: [black]}
affordances:
  portable: be carried
  mobile: move about
categories:
  item: {names: [object, item, thing], is: [portable]}
  person: {names: [person, someone, somebody, human], labels: [person], is: [mobile]}
