-- Compares tables with what cases_test.go worked out for them.
local same = require("harness").same

local cases = {}

local specialFloats = { NaN = 0 / 0, ["+Inf"] = math.huge, ["-Inf"] = -math.huge }

-- An integer is a number wherever one can be exact, and otherwise its digits.
local function scalar(want, usesShortest)
  if type(want) ~= "table" then
    return want
  elseif want.tag == "float" then
    local digits = usesShortest and want[2] or want[1]
    return specialFloats[digits] or tonumber(digits)
  end
  local number = tonumber(want[1])
  if math.type then
    return math.type(number) == "integer" and number or want[1]
  end
  return math.abs(number) < 2 ^ 53 and number or want[1]
end

local function count(map)
  local total = 0
  for _ in pairs(map) do
    total = total + 1
  end
  return total
end

local function checkScalar(got, want, where)
  if want ~= want then
    return same(got ~= got, true, where)
  end
  same(got, want, where)
  if type(want) == "number" then
    same(1 / got, 1 / want, where .. ", its sign")
    same(math.type and math.type(got), math.type and math.type(want), where)
  end
end

local check

local function checkItem(got, want, where, inOrder)
  if type(want) == "table" and want.tag == "absent" then
    return same(got, want[1] and "none", where)
  end
  check(got, want, where, inOrder)
end

local function checkMap(got, want, where, inOrder)
  local items, repeated = {}, {} -- a drawn map can repeat a key, though no sheet's can
  for _, pair in ipairs(want) do
    local key = scalar(pair[1])
    repeated[key] = items[key] ~= nil
    items[key] = pair[2]
  end
  same(count(got), count(items), where)
  for key, item in pairs(items) do
    if not repeated[key] then
      checkItem(got[key], item, where .. "[" .. tostring(key) .. "]", inOrder)
    end
  end
  if inOrder then
    local position = 0
    for key, item in inOrder(got) do
      position = position + 1
      same(key, scalar(want[position][1]), where)
      same(rawequal(item, got[key]) or item ~= item, true, where)
    end
    same(position, #want, where)
  end
end

-- Without inOrder, the value is from the lua format.
function check(got, want, where, inOrder)
  local tag = type(want) == "table" and want.tag
  if tag == "absent" then
    same(got, nil, where)
  elseif tag == "list" then
    same(#got, #want, where)
    same(count(got), #want, where)
    same(getmetatable(got), nil, where)
    for i, item in ipairs(want) do
      checkItem(got[i], item, where .. "[" .. i .. "]", inOrder)
    end
  elseif tag == "map" then
    checkMap(got, want, where, inOrder)
  elseif tag == "record" then
    local present = 0
    for _, field in ipairs(want) do
      check(got[field[1]], field[2], where .. "." .. field[1], inOrder)
      present = present + (got[field[1]] == nil and 0 or 1)
    end
    same(count(got), present, where)
  else
    checkScalar(got, scalar(want, not inOrder), where)
  end
end

local function checkQuery(view, query, where)
  local method, arguments, positions = query[1], {}, query[3]
  for i, key in ipairs(query[2]) do
    arguments[i] = scalar(key)
    where = where .. " " .. tostring(arguments[i])
  end
  local found = view[method](view, (table.unpack or unpack)(arguments))
  local rows = (method:find("^by") or method:find("^range")) and found or { found }
  same(#rows, #positions, where .. " " .. method)
  for i, position in ipairs(positions) do
    same(rows[i], view:at(position), where .. " " .. method)
  end
end

function cases.checkPack(code, tables, case, where)
  local view = tables[case.name]
  local rows = case.single and { view } or view:all()
  same(#rows, #case.rows, where)
  for i, want in ipairs(case.rows) do
    check(rows[i], want, where .. " row " .. i, code.inOrder)
  end
  for _, query in ipairs(case.queries) do
    checkQuery(view, query, where)
  end
end

local function countRows(module, levels)
  local total = levels == 0 and 1 or 0
  for _, inner in pairs(levels > 0 and module or {}) do
    total = total + countRows(inner, levels - 1)
  end
  return total
end

function cases.checkPlain(module, case, where)
  same(countRows(module, case.single and 0 or math.max(#case.key, 1)), #case.rows, where)
  for i, want in ipairs(case.rows) do
    local row = (case.single or case.key[1]) and module or module[i]
    for _, position in ipairs(case.key) do
      row = row[scalar(want[position][2], true)]
    end
    check(row, want, where .. " plain row " .. i)
  end
end

return cases
