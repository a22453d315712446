-- What a lookup seeks in one column is a pair: the halves of a 64-bit integer, or else the value and 0.
local integers = require("integers")
local words = require("words")

local keys = {}

local byte, floor, multiply, xor = string.byte, math.floor, words.multiply, words.xor

local WORD = 4294967296

local function refuse(column, wanted, given)
  local shown = type(given) == "string" and string.format("%q", given) or tostring(given)
  error(string.format("the key for %s must be %s, not %s", column.label, wanted, shown), 0)
end

local function wideKey(column, given)
  local high, low
  if type(given) == "string" then
    high, low = integers.parse(given)
  elseif type(given) == "number" then
    high, low = integers.split(given)
  end
  if not high then
    refuse(column, "an exact integer, or its digits in a string", given)
  end
  return high, low
end

--- The pair for a caller's value.
function keys.of(column, given)
  if column.halves then
    return wideKey(column, given)
  end
  local wanted = column.kind == "string" and "string" or column.kind == "bool" and "boolean" or "number"
  if type(given) ~= wanted then
    refuse(column, "a " .. wanted, given)
  elseif column.kind == "bool" then
    return given and 1 or 0, 0
  elseif column.kind == "float" then
    return words.toSingle(given), 0
  end
  return given, 0
end

--- The pair for a row's value.
function keys.at(column, row)
  if column.halves then
    return column.halves(row)
  elseif column.kind == "bool" then
    return column.value(row) and 1 or 0, 0
  end
  return column.value(row), 0
end

--- Whether a row could have the key. None has NaN, nor a fraction in place of an integer.
function keys.isPossible(column, major, minor)
  if column.kind == "string" or column.kind == "float" or column.kind == "double" then
    return major == major
  end
  return major >= -WORD and major < WORD and major % 1 == 0 and minor % 1 == 0
end

local function mix(hash, word)
  hash = multiply(xor(hash, word), 2654435761)
  return xor(hash, floor(hash / 32768))
end

-- Returns a character and where the next starts. Text that is not UTF-8 equals no key, so its hash does not matter.
local function decode(text, at)
  local code = byte(text, at)
  local size = code < 0xC0 and 1 or code < 0xE0 and 2 or code < 0xF0 and 3 or 4
  if size > 1 then
    code = code % 2 ^ (7 - size)
    for following = at + 1, at + size - 1 do
      code = code * 64 + (byte(text, following) or 0) % 64
    end
  end
  return code, at + size
end

-- Packs hash a string as UTF-16, which is what most readers hold.
local function mixText(hash, text)
  local units, at = {}, 1
  while at <= #text do
    local code
    code, at = decode(text, at)
    if code > 0xFFFF then
      units[#units + 1] = 0xD7C0 + floor(code / 1024)
      code = 0xDC00 + code % 1024
    end
    units[#units + 1] = code
  end
  for i = 1, #units, 2 do
    hash = mix(hash, units[i] + (units[i + 1] or 0) * 65536)
  end
  return mix(hash, #units)
end

--- Adds a possible key to the hash of those before it.
function keys.mix(hash, column, major, minor)
  if column.kind == "string" then
    return mixText(hash, major)
  elseif column.halves then
    return mix(mix(hash, minor), major % WORD)
  elseif column.kind ~= "float" and column.kind ~= "double" then
    return mix(hash, major % WORD)
  elseif major == 0 then
    return mix(mix(hash, 0), 0)
  end
  local high, low = words.halvesOfDouble(major)
  return mix(mix(hash, low), high)
end

return keys
