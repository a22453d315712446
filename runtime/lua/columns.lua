-- A column has its kind, the name of its enum or struct, and the table that it refers to. Positions count from 0.
-- A scalar has value(i), and halves(i) if it is a 64-bit integer. A list, an optional or a map has span(i) in its
-- items and keys. A struct has row(i) in the set with setNumber.
local arrays = require("arrays")
local integers = require("integers")
local texts = require("texts")
local words = require("words")

local columns = {}

local signed = integers.signed

local REFERENCE_FLAG = 128
local RAW_PLACES, MOST_PLACES = 255, 15
local DEPTH_LIMIT = 1000

local function readBool(cursor, column, length)
  local stored = arrays.read(cursor, length)
  function column.value(i)
    return stored(i) ~= 0
  end
end

local function readUnsigned(cursor, column, length)
  column.value = arrays.read(cursor, length)
end

local function readSigned(cursor, column, length)
  local stored = arrays.read(cursor, length)
  function column.value(i)
    return signed(stored(i))
  end
end

local function readEnum(cursor, column, length)
  column.name = cursor:name()
  readSigned(cursor, column, length)
end

local function readWide(cursor, column, length)
  local low = arrays.read(cursor, length)
  local high = arrays.read(cursor, length)
  local extend = column.kind == "uint64" and arrays.identity or signed
  function column.halves(i)
    return extend(high(i)), low(i)
  end
  function column.value(i)
    return integers.join(extend(high(i)), low(i))
  end
end

local function readFloat(cursor, column, length)
  local places = cursor:byte()
  local stored = arrays.read(cursor, length)
  if places ~= RAW_PLACES then
    cursor:check(places <= MOST_PLACES, "number of decimal places")
    local divisor = tonumber("1e" .. places) -- not every C library's pow is exact
    local round = column.kind == "float" and words.toSingle or arrays.identity
    function column.value(i)
      return round(signed(stored(i)) / divisor)
    end
  elseif column.kind == "float" then
    function column.value(i)
      return words.singleOf(stored(i))
    end
  else
    local high = arrays.read(cursor, length)
    function column.value(i)
      return words.doubleOf(high(i), stored(i))
    end
  end
end

local function readString(cursor, column, length)
  column.value = texts.read(cursor, length)
end

local function readParts(cursor, column, length, depth)
  local count = cursor:count()
  column.span = arrays.spans(cursor, arrays.read(cursor, length + 1), count)
  if column.kind == "map" then
    column.keys = columns.read(cursor, count, depth + 1)
  end
  column.items = columns.read(cursor, count, depth + 1)
end

local function readStruct(cursor, column, length)
  column.name = cursor:name()
  column.setNumber = cursor:count()
  column.row = arrays.read(cursor, length)
end

-- In the order of their numbers.
local kinds = {
  { "bool", readBool },
  { "int8", readSigned },
  { "uint8", readUnsigned },
  { "int16", readSigned },
  { "uint16", readUnsigned },
  { "int32", readSigned },
  { "uint32", readUnsigned },
  { "int64", readWide },
  { "uint64", readWide },
  { "float", readFloat },
  { "double", readFloat },
  { "string", readString },
  { "datetime", readWide },
  { "duration", readWide },
  { "enum", readEnum },
  { "list", readParts },
  { "optional", readParts },
  { "map", readParts },
  { "struct", readStruct },
}

function columns.read(cursor, length, depth)
  local tag = cursor:byte()
  local kind = kinds[tag % REFERENCE_FLAG]
  cursor:check(kind and depth < DEPTH_LIMIT, "column type")
  local column = { kind = kind[1] }
  if tag >= REFERENCE_FLAG then
    column.ref = cursor:name()
    column.stamp = column.kind == "uint32" and column.ref:match("^%$text (%x+) ")
  end
  kind[2](cursor, column, length, depth)
  if column.stamp then
    column.kind = "text" -- its values are positions in a locale's pack
  end
  return column
end

return columns
