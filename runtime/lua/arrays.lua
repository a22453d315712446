-- An array is a function from a position, which counts from 0, to an unsigned 32-bit value.
local words = require("words")

local arrays = {}

local ceil, floor = math.ceil, math.floor
local bits, multiply, word = words.bits, words.multiply, words.word

local WORD = 4294967296
local PACKED, SEQUENCE, BLOCKED, DICTIONARY, SPARSE = 0, 1, 2, 3, 4

local onesInByte = { [0] = 0 }
for byte = 1, 255 do
  onesInByte[byte] = onesInByte[floor(byte / 2)] + byte % 2
end

local function countOnes(number)
  local count = 0
  while number > 0 do
    count = count + onesInByte[number % 256]
    number = floor(number / 256)
  end
  return count
end

function arrays.identity(i)
  return i
end

local encodings = {}

-- The limit on the encoding keeps arrays from nesting for ever.
local function encoded(cursor, length, highest)
  local encoding = cursor:byte()
  cursor:check(encoding <= highest, "array encoding")
  return encodings[encoding](cursor, length)
end

encodings[PACKED] = function(cursor, length)
  local base = cursor:varint()
  local scale = cursor:varint()
  local width = cursor:byte()
  cursor:check(width <= 32, "array width")
  return words.packed(cursor.data, cursor:words(ceil(length * width / 32)), width, base, scale)
end

encodings[SEQUENCE] = function(cursor)
  local base = cursor:varint()
  local scale = cursor:varint()
  if base == 0 and scale == 1 then
    return arrays.identity
  end
  return function(i)
    return (base + multiply(scale, i)) % WORD
  end
end

encodings[BLOCKED] = function(cursor, length)
  local data = cursor.data
  local base = cursor:varint()
  local scale = cursor:varint()
  local size = cursor:varint()
  local heads = cursor:words(2 * ceil(length / 32) + 1)
  local blocks = cursor:words(size)
  return function(i)
    local head = heads + 8 * floor(i / 32)
    local start, stop = word(data, head), word(data, head + 8)
    if stop > size or stop < start or stop > start + 32 then
      cursor:check(false, "block")
    end
    local width = stop - start
    local offset = (word(data, head + 4) + bits(data, blocks + 4 * start, i % 32 * width, width)) % WORD
    return (base + multiply(scale, offset)) % WORD
  end
end

--- Makes an array whose values are positions in something else, and so must be below a limit.
function arrays.below(cursor, array, limit, part)
  return function(i)
    local position = array(i)
    if position >= limit then
      cursor:check(false, part)
    end
    return position
  end
end

encodings[DICTIONARY] = function(cursor, length)
  local size = cursor:count()
  local codes = arrays.below(cursor, encoded(cursor, length, PACKED), size, "dictionary code")
  local values = encoded(cursor, size, PACKED)
  return function(i)
    return values(codes(i))
  end
end

encodings[SPARSE] = function(cursor, length)
  local data = cursor.data
  local usual = cursor:varint()
  local size = cursor:count()
  local heads = cursor:words(2 * ceil(length / 32))
  local others = encoded(cursor, size, DICTIONARY)
  return function(i)
    local head, place = heads + 8 * floor(i / 32), i % 32
    if bits(data, head, place, 1) == 0 then
      return usual
    end
    local position = word(data, head + 4) + countOnes(bits(data, head, 0, place))
    cursor:check(position < size, "sparse array")
    return others(position)
  end
end

function arrays.read(cursor, length)
  cursor:spend(length)
  return encoded(cursor, length, SPARSE)
end

--- Makes a function that gives where a part starts and where the next does, among total things.
function arrays.spans(cursor, offsets, total)
  return function(i)
    local from, to = offsets(i), offsets(i + 1)
    if from > to or to > total then
      cursor:check(false, "offset")
    end
    return from, to
  end
end

return arrays
