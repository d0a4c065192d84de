# Views under one stamp, absorbed whole.
Moment moment
View[] views
