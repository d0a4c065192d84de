int64 episode
string[] verbs
Place[] places
float64 reach  # A target in view and this near, in metres, needs no approach
