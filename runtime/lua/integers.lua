-- A 64-bit integer is high * 2^32 + low, where only high may be negative.
local words = require("words")

local integers = {}

local floor = math.floor

local WORD = 4294967296
local LEAST_ROUNDED = 2 ^ 53

function integers.signed(word)
  return word < 2147483648 and word or word - WORD
end

local function negate(high, low)
  if low == 0 then
    return 0 - high, 0
  end
  return -high - 1, WORD - low
end

local function digitsOf(high, low)
  if high < 0 then
    return "-" .. digitsOf(negate(high, low))
  end
  local rest = high * 967296 + low -- 2^32 is 4,294 million and 967,296
  return string.format("%.0f%06.0f", high * 4294 + floor(rest / 1e6), rest % 1e6)
end

--- A number if this Lua has one that is exact, and otherwise the decimal digits.
---@return integer|string
function integers.join(high, low)
  local number = high * WORD + low
  if words.hasIntegers then
    return high < 2147483648 and number or digitsOf(high, low)
  end
  return math.abs(number) < LEAST_ROUNDED and number or digitsOf(high, low)
end

--- The halves of a number in decimal digits; nothing for any other text.
function integers.parse(text)
  local sign, digits = text:match("^(%-?)(%d+)$")
  if not digits or #digits > 20 then
    return nil
  end
  local high, low = 0, 0
  for at = 1, #digits do
    low = low * 10 + digits:byte(at) - 48
    high = high * 10 + floor(low / WORD)
    low = low % WORD
  end
  if sign == "-" then
    return negate(high, low)
  end
  return high, low
end

--- The halves of a number, whose fraction stays in the low one; nothing if it may have been rounded.
function integers.split(number)
  if number ~= number or math.abs(number) == math.huge then
    return number, 0
  end
  local isInteger = words.hasIntegers and math.type(number) == "integer"
  if not isInteger and math.abs(number) >= LEAST_ROUNDED then
    return nil
  end
  local whole = floor(number)
  local low = whole % WORD
  return floor((whole - low) / WORD), low + (number - whole)
end

return integers
