-- Arithmetic on 32-bit words for Lua 5.1 and LuaJIT, whose only numbers are doubles. No step passes 2^53.
local portable = { hasIntegers = false }

local byte, floor, huge = string.byte, math.floor, math.huge
local frexp, ldexp = math.frexp, math.ldexp

local WORD = 4294967296

local powers = {}
for exponent = 0, 32 do
  powers[exponent] = 2 ^ exponent
end

function portable.xor(a, b)
  local result = 0
  for place = 0, 31 do
    result = result + (a + b) % 2 * powers[place]
    a = floor(a / 2)
    b = floor(b / 2)
  end
  return result
end

local function multiply(a, b)
  local low = b % 65536
  return (a * low + a * (b - low) % WORD) % WORD -- the second product ends in 16 zero bits, so it is exact
end
portable.multiply = multiply

local function word(data, at)
  local a, b, c, d = byte(data, at, at + 3)
  return a + b * 256 + c * 65536 + d * 16777216
end
portable.word = word

--- The number of that width at a bit position, counted from the byte at.
local function bits(data, at, position, width)
  local shift = position % 8
  at = at + (position - shift) / 8
  local a, b, c, d, e = byte(data, at, at + 4)
  return floor((a + b * 256 + c * 65536 + d * 16777216 + e * WORD) / powers[shift]) % powers[width]
end
portable.bits = bits

--- Makes the reader of a packed array.
function portable.packed(data, at, width, base, scale)
  if scale == 1 then
    return function(i)
      return (base + bits(data, at, i * width, width)) % WORD
    end
  end
  return function(i)
    return (base + multiply(scale, bits(data, at, i * width, width))) % WORD
  end
end

-- One round of XXH32, with each of its primes in two halves.
local function round(lane, input)
  lane = (lane + input * 0xCA77 + input * 0x85EB % 65536 * 65536) % WORD
  local low = lane % 524288
  lane = low * 8192 + (lane - low) / 524288
  return (lane * 0x79B1 + lane * 0x9E37 % 65536 * 65536) % WORD
end

local bit = package and package.loaded.jit and package.loaded.bit
if bit then
  local bxor, lshift, rol, tobit = bit.bxor, bit.lshift, bit.rol, bit.tobit

  function portable.xor(a, b)
    return bxor(a, b) % WORD
  end

  function round(lane, input)
    lane = rol(lane + input * 0xCA77 + lshift(input * 0x85EB, 16), 13)
    return tobit(lane * 0x79B1 + lshift(lane * 0x9E37, 16))
  end
end

--- Runs XXH32's four lanes over the bytes from first to last.
function portable.mixStripes(data, first, last, a, b, c, d)
  for at = first, last, 16 do
    a = round(a, word(data, at))
    b = round(b, word(data, at + 4))
    c = round(c, word(data, at + 8))
    d = round(d, word(data, at + 12))
  end
  return a % WORD, b % WORD, c % WORD, d % WORD
end

--- Rounds to single precision, by adding a number so large that the surplus bits fall off.
function portable.toSingle(number)
  if math.abs(number) >= 2 ^ 128 - 2 ^ 103 then
    return number * huge
  end
  local _, exponent = frexp(number)
  local large = ldexp(1.5, math.max(exponent, -125) + 28)
  return number + large - large
end

local function assemble(isNegative, exponent, fraction, fractionBits, bias)
  local magnitude
  if exponent == 0 then
    magnitude = ldexp(fraction, 1 - bias - fractionBits)
  elseif exponent <= 2 * bias then
    magnitude = ldexp(fraction + 2 ^ fractionBits, exponent - bias - fractionBits)
  else
    magnitude = fraction == 0 and huge or huge - huge
  end
  return isNegative and -magnitude or magnitude
end

function portable.singleOf(stored)
  return assemble(stored >= 2 ^ 31, floor(stored / 2 ^ 23) % 256, stored % 2 ^ 23, 23, 127)
end

function portable.doubleOf(high, low)
  return assemble(high >= 2 ^ 31, floor(high / 2 ^ 20) % 2048, high % 2 ^ 20 * WORD + low, 52, 1023)
end

--- The bits of a number that is neither zero nor NaN, the high half first.
function portable.halvesOfDouble(number)
  local sign = number < 0 and 2 ^ 31 or 0
  local magnitude = math.abs(number)
  if magnitude == huge then
    return sign + 0x7FF00000, 0
  end
  local _, exponent = frexp(magnitude)
  exponent = math.max(exponent, -1021)
  local significand = ldexp(magnitude, 53 - exponent) -- its leading bit, if it has one, adds 1 to the exponent
  return sign + (exponent + 1021) * 2 ^ 20 + floor(significand / WORD), significand % WORD
end

return portable
