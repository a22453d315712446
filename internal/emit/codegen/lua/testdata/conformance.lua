local cases = require("cases")
local harness = require("harness")
local code = require("tables")

local same, raises = harness.same, harness.raises

local tables = code.open(harness.loader("data"))
local bundled = code.openBundle(harness.read("bundled/data/tables.bytes"))
for _, name in ipairs(arg) do
  local case = dofile("cases/" .. name .. ".lua")
  cases.checkPack(code, tables, case, name)
  cases.checkPack(code, bundled, case, "bundled " .. name)
  cases.checkPlain(dofile("plain/data/" .. name .. ".lua"), case, name)
end

local items, scalars = tables.Items, tables.Scalars
local visited = 0
for position, item in items:rows() do
  visited = visited + 1
  same(item, items:at(position))
  same(item:UpgradeRow(), item.Upgrade and items:get(item.Upgrade))
  for i, monster in ipairs(item:DroppedByRows()) do
    same(monster, tables.Monsters:get(item.DroppedBy[i]))
  end
  same(#item:DroppedByRows(), #item.DroppedBy)
end
same(visited, items.count)
same(items:at(0) or items:at(items.count + 1) or items:at(1.5), nil)

local followed = 0
for _, row in tables.Nested:rows() do
  for item, reward in code.inOrder(row:ByItemRows()) do
    same(row.ByItem[item.ID], reward)
    same(reward:ItemRow().ID, reward.Item)
    followed = followed + 1
  end
end
same(followed > 0, true)

local burn = tables.Skills:get(1).Hit
same(burn:_is("Burn") and burn:_is("Damage") and burn:_is("Effect"), true)
same(burn:_is("Heal"), false)
same(code.Kind.Cursed, -5)
same(dofile("plain/code/constants.lua").Element.Storm, code.Element.Ice + code.Element.Wind)

same(scalars:firstByInt64("9007199254740993").ID, 4)
same(scalars:firstByInt64("9007199254740992"), nil)
same(scalars:firstByInt64(2 ^ 32).ID, 5)
same(scalars:floorByInt64(math.huge).ID, 2)
same(scalars:ceilingByInt64(-1.5).ID, 3)
same(#scalars:rangeByUint64(-math.huge, math.huge), scalars.count)
raises("the key for Scalars.Int64 must be an exact integer", function()
  return scalars:firstByInt64(2 ^ 53)
end)
raises('must be an exact integer, or its digits in a string, not "1e3"', function()
  return scalars:firstByInt64("1e3")
end)
raises('the key for Scalars.ID must be a number, not "1"', function()
  return scalars:get("1")
end)
raises("must be a number, not nil", function()
  return scalars.get(1)
end)
for _, key in ipairs({ 1.5, 2 ^ 32 + 1, 0 / 0, math.huge, -math.huge }) do
  same(scalars:get(key), nil)
  same(scalars:firstByInt32(key), nil)
end
same(scalars:get(1.0).ID, 1)
same(scalars:nearestByID(0 / 0), nil)
same(#scalars:rangeByID(1, 0 / 0), 0)
same(items:firstByName("\255\240"), nil)
print("passed")
