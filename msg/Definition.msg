# What a taught name or routine stands for.
string lesson   # Its id
string pattern  # A Python regular expression, whose group `name` has the taught words
string meaning  # The words to read in their place
