-- What portable.lua gives, with the integers and operators of Lua 5.3.
local native = { hasIntegers = true }

local pack, unpack = string.pack, string.unpack

assert(math.maxinteger > 0xFFFFFFFF, "sheetpack needs a Lua whose numbers have 64 bits")

function native.xor(a, b)
  return a ~ b
end

function native.multiply(a, b)
  return (a | 0) * (b | 0) & 0xFFFFFFFF
end

function native.word(data, at)
  return (unpack("<I4", data, at))
end

function native.bits(data, at, position, width)
  return unpack("<i8", data, at + (position >> 3)) >> (position & 7) & (1 << width) - 1
end

function native.packed(data, at, width, base, scale)
  local mask = (1 << width) - 1
  return function(i)
    local position = i * width
    return base + scale * (unpack("<i8", data, at + (position >> 3)) >> (position & 7) & mask) & 0xFFFFFFFF
  end
end

function native.mixStripes(data, first, last, a, b, c, d)
  for at = first, last, 16 do
    local w, x, y, z = unpack("<I4I4I4I4", data, at)
    a = a + w * 0x85EBCA77 & 0xFFFFFFFF
    b = b + x * 0x85EBCA77 & 0xFFFFFFFF
    c = c + y * 0x85EBCA77 & 0xFFFFFFFF
    d = d + z * 0x85EBCA77 & 0xFFFFFFFF
    a = (a << 13 | a >> 19) * 0x9E3779B1
    b = (b << 13 | b >> 19) * 0x9E3779B1
    c = (c << 13 | c >> 19) * 0x9E3779B1
    d = (d << 13 | d >> 19) * 0x9E3779B1
  end
  return a & 0xFFFFFFFF, b & 0xFFFFFFFF, c & 0xFFFFFFFF, d & 0xFFFFFFFF
end

function native.toSingle(number)
  return (unpack("<f", pack("<f", number)))
end

function native.singleOf(word)
  return (unpack("<f", pack("<I4", word)))
end

function native.doubleOf(high, low)
  return (unpack("<d", pack("<I4I4", low, high)))
end

function native.halvesOfDouble(number)
  local low, high = unpack("<I4I4", pack("<d", number))
  return high, low
end

return native
