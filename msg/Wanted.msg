# What the planner's latest task is about, so that perception can look harder for it.
string[] categories
string[] states  # The predicates that it selects by or brings about
