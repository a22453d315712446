-- Lists and maps are plain tables. They cannot hold nil, so an absent item has a stand-in.
local collections = {}

local keysInOrder = setmetatable({}, { __mode = "k" })

local function standIn(column)
  while column.kind == "optional" do
    column = column.items
  end
  return column.kind == "bool" and "none"
end

local function present(column, read)
  if column.kind ~= "optional" then
    return read
  end
  local absent = standIn(column)
  return function(i)
    local value = read(i)
    if value == nil then
      return absent
    end
    return value
  end
end

-- Each of these three makes the reader of a column from those of its parts.

function collections.optional(column, readItem)
  local span = column.span
  return function(i)
    local from, to = span(i)
    if from == to then
      return nil
    end
    return readItem(from)
  end
end

function collections.list(column, readItem)
  local span, item = column.span, present(column.items, readItem)
  return function(i)
    local from, to = span(i)
    local list = {}
    for at = from, to - 1 do
      list[at - from + 1] = item(at)
    end
    return list
  end
end

function collections.map(column, readItem, readKey)
  local span, item = column.span, present(column.items, readItem)
  return function(i)
    local from, to = span(i)
    local map, order = {}, {}
    for at = from, to - 1 do
      local key = readKey(at)
      map[key] = item(at)
      order[at - from + 1] = key
    end
    if order[2] ~= nil then
      keysInOrder[map] = order
    end
    return map
  end
end

--- Copies a map, with what two functions make of its keys and of its items.
function collections.convert(map, convertKey, convertItem)
  local copy, order = {}, {}
  for key, item in collections.inOrder(map) do
    order[#order + 1] = convertKey(key)
    copy[order[#order]] = convertItem(item)
  end
  keysInOrder[copy] = order
  return copy
end

--- Like pairs, in the order of the sheet.
function collections.inOrder(map)
  local order, i = keysInOrder[map], 0
  if not order then
    return pairs(map)
  end
  return function()
    i = i + 1
    return order[i], map[order[i]]
  end
end

return collections
