-- Errors are strings, since Lua 5.1 and many hosts cannot print any other kind.
local faults = {}

---@param name string of the table
---@param kind "missing"|"damaged"|"incompatible"|"mismatched"
function faults.raise(name, kind, format, ...)
  error("table " .. name .. ": " .. kind .. " data: " .. string.format(format, ...), 0)
end

return faults
