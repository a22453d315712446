local harness = require("harness")
local code = require("tables")

local same = harness.same

local later = code.openWithManifest(harness.loader("later/data")):openAll()
local crown = later.Gear:get(2)
same(crown.Name or crown.Price.Gems or later.Pets, nil, "what the code does not know")
same(crown.Grade, 3, "a new member of an enum")
same(crown.Spell, 2, "a value that has become a reference")
same(later.Gear:byGrade(3)[1].Price.Gold, 7, "a lookup that has become unique")

local chain, summon = later.Spells:get(2).Cast, later.Spells:get(3).Cast
same(chain._type .. chain.Mana .. chain.Power, "Bolt220", "a new subtype is its parent")
same(summon._type .. summon.Mana, "Cast3")
same(summon:_is("Bolt"), false)

local incompatible = code.open(harness.loader("incompatible/data"))
for name, reason in pairs({
  Dropped = "the column Value is missing",
  Retyped = "the column Value is string[], not int32[]",
  Unindexed = "the lookup by Value is not unique",
  Redirected = "the column Value is not a reference to Gear",
  Gear = "the column Cost.Gold is missing",
  Spells = "the subtype Bolt of Cast is missing",
  Options = "the row count is 2, not 1",
}) do
  harness.raises("table " .. name .. ": incompatible data: " .. reason, function()
    return incompatible[name]
  end)
end
print("passed")
