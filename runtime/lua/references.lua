local collections = require("collections")

local references = {}

local function unchanged(value)
  return value
end

--- Makes the function that copies a value of a type, with each key that is a reference replaced by its row.
function references.follower(described, rowOf)
  if described.ref then
    return function(key)
      return rowOf(described.ref, key)
    end
  elseif not described.items then
    return unchanged
  end
  local followItem = references.follower(described.items, rowOf)
  if described.kind == "map" then
    local followKey = references.follower(described.keys, rowOf)
    return function(map)
      return collections.convert(map, followKey, followItem)
    end
  elseif described.kind == "list" then
    return function(list)
      local copy = {}
      for i, item in ipairs(list) do
        copy[i] = followItem(item)
      end
      return copy
    end
  end
  local holdsBool = described.items.kind == "bool"
  return function(value)
    if value == nil or value == (holdsBool and "none") then
      return value
    end
    return followItem(value)
  end
end

return references
