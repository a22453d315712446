-- Each Lua has only some of these globals, and the code asks which.
std = "max"
max_line_length = 120
