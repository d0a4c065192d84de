Moment moment
Detection[] items
