-- The arithmetic that suits this Lua.
return math.type and require("native") or require("portable")
