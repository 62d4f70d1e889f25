"""A name that each target would act on if it were not escaped."""

NAME = '<img src=x onerror="window.hit=1">[[1d6]]@UUID[a]}}{{x=y}}'
NAME += "@{a|b}%{c}?{d}&{e}&#91;#m [f](http://g)\n/roll `**@everyone\x01"
