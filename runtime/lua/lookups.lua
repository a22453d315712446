-- Makes what a game sees of a table. A row is decoded when it is first asked for, and then kept.
local arrays = require("arrays")

local lookups = {}

local function collect(rowAt, array, from, to)
  local rows = {}
  for at = from, to - 1 do
    rows[#rows + 1] = rowAt(array(at))
  end
  return rows
end

local function finder(rowAt, index, search)
  return function(_, ...)
    local number = search(index, index:sought(...))
    return number and rowAt(number)
  end
end

-- Only what was found is remembered, so that keys from outside cannot fill the memory.
local function remembering(find)
  local found = {}
  return function(view, key)
    local row = found[key]
    if not row then
      row = find(view, key)
      if row then
        found[key] = row
      end
    end
    return row
  end
end

local function addLookup(view, rowAt, lookup, index)
  local name, first = lookup.name, finder(rowAt, index, index.first)
  view["firstBy" .. name] = #index.columns == 1 and remembering(first) or first
  view["by" .. name] = function(_, ...)
    return collect(rowAt, index:all(index:sought(...)))
  end
  if lookup.key then
    view.get = view["firstBy" .. name]
  end
  if lookup.ordered then
    view["floorBy" .. name] = finder(rowAt, index, index.floor)
    view["ceilingBy" .. name] = finder(rowAt, index, index.ceiling)
    view["nearestBy" .. name] = finder(rowAt, index, index.nearest)
    view["rangeBy" .. name] = function(_, ...)
      return collect(rowAt, index:range(index:sought(...), (select(#index.columns + 1, ...))))
    end
  end
end

local function newView(count, rowAt)
  local view = { count = count }
  function view.at(_, position)
    return position >= 1 and position <= count and position % 1 == 0 and rowAt(position - 1) or nil
  end
  function view.all()
    return collect(rowAt, arrays.identity, 0, count)
  end
  local function step(_, position)
    if position < count then
      return position + 1, rowAt(position)
    end
  end
  function view.rows()
    return step, view, 0
  end
  return view
end

--- A table with its lookups, or the row of a single record.
function lookups.open(binder, described)
  local count, read = binder.pack.sets[0].count, binder:rows(described.fields)
  if described.single then
    if count ~= 1 then
      binder:refuse("the row count is %d, not 1", count)
    end
    return read(0)
  end
  local kept = {}
  local function rowAt(number)
    local row = kept[number] or read(number)
    kept[number] = row
    return row
  end
  local view = newView(count, rowAt)
  for _, lookup in ipairs(described.lookups) do
    addLookup(view, rowAt, lookup, binder:index(lookup))
  end
  return view
end

return lookups
