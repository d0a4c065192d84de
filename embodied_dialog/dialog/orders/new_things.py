"""Adds to the home a thing that an order names, if perception can look for any name."""

from dataclasses import replace

from embodied_dialog.core.home.home import HomeThing
from embodied_dialog.core.home.tour_words import read_tour_words
from embodied_dialog.core.names import category_of
from embodied_dialog.core.program import Program
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.home_editor import RefusedError, allowed_name


def with_new_things(context: Context, program: Program) -> Program:
    """They stay in the home, since the map will hold what has been found under their names."""
    domain, keys = context.domain, dict[str, str]()
    if not context.open_vocabulary:
        return program
    for said in dict.fromkeys(reference.category for reference in program.references):
        if (
            not said
            or domain.is_tag(said)
            or said in domain.rooms
            or read_tour_words().kind_of(said)
        ):
            continue
        try:
            name = allowed_name(context, said)
        except RefusedError:
            continue
        if not category_of(name, domain):
            context.move_in(context.home.with_entry("things", name, HomeThing()))
            context.say("inform.by_name_only", words=context.describer.quoted(name))
        keys[said] = category_of(name, domain)
    table = (replace(x, category=keys.get(x.category, x.category)) for x in program.references)
    return program.with_references(tuple(table)) if keys else program
