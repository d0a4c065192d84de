Moment moment
Detection[] items
Scan[] scans  # One for each view, or none
string[] unchecked  # Categories that were not looked for. An empty name stands for all
