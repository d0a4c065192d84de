# Why a command was rejected: a word that is not known, or a category that lacks an affordance.
string word
string category
string affordance
