local words = require("words")

local floor, multiply, xor = math.floor, words.multiply, words.xor

local WORD = 4294967296
local PRIME1, PRIME2, PRIME3 = 2654435761, 2246822519, 3266489917

local function rotate(word, count)
  return multiply(word, 2 ^ count) + floor(word / 2 ^ (32 - count))
end

local function fold(word, count)
  return xor(word, floor(word / 2 ^ count))
end

--- XXH32 with seed 0, for a length that is a positive multiple of 16, as a pack's body is.
return function(data, first, last)
  local a, b, c, d = words.mixStripes(data, first, last, (PRIME1 + PRIME2) % WORD, PRIME2, 0, WORD - PRIME1)
  local sum = (rotate(a, 1) + rotate(b, 7) + rotate(c, 12) + rotate(d, 18) + last - first + 1) % WORD
  sum = multiply(fold(sum, 15), PRIME2)
  sum = multiply(fold(sum, 13), PRIME3)
  return fold(sum, 16)
end
