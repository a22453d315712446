local faults = require("faults")

--- Steps through a pack's body. Positions count from 1, as in strings.
local Cursor = {}
Cursor.__index = Cursor

local COUNT_LIMIT = 2 ^ 26

--- The data starts with a pack, or has it at a multiple of 16. The name is that of the table, for errors.
function Cursor.new(name, data, first, last)
  local valuesLeft = 2 ^ 22 + 64 * (last - first + 32) -- constant arrays take no room, so the format limits them
  return setmetatable({ table = name, data = data, at = first, last = last, valuesLeft = valuesLeft }, Cursor)
end

function Cursor:check(holds, part)
  if not holds then
    faults.raise(self.table, "damaged", "bad %s", part)
  end
end

--- Returns where the bytes start.
function Cursor:skip(size)
  local start = self.at
  self.at = start + size
  self:check(self.at <= self.last + 1, "length of a part")
  return start
end

function Cursor:byte()
  return self.data:byte(self:skip(1))
end

function Cursor:varint()
  local number, weight = 0, 1
  repeat
    local byte = self:byte()
    number = number + byte % 128 * weight
    self:check(number < 2 ^ 32 and weight <= 2 ^ 28, "number")
    weight = weight * 128
  until byte < 128
  return number
end

function Cursor:count()
  local count = self:varint()
  self:check(count < COUNT_LIMIT, "count")
  return count
end

function Cursor:name()
  local start = self:skip(self:varint())
  return self.data:sub(start, self.at - 1)
end

--- Returns where the words start.
function Cursor:words(count)
  if count > 0 then
    self:skip((1 - self.at) % 4)
  end
  return self:skip(4 * count)
end

function Cursor:spend(values)
  self.valuesLeft = self.valuesLeft - values
  self:check(self.valuesLeft >= 0, "count: too many values for a pack of this size")
end

return Cursor
