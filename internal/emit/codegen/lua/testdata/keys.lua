-- Prints testdata/constants/expected.txt.
local harness = require("harness")
local code = require("tables")

local tables = code.open(harness.loader("data"))

local function prices(name, ...)
  local found = { ... }
  for i, key in ipairs(found) do
    found[i] = tables[name]:get(code[name .. "Keys"][key]).Price
  end
  return table.concat(found, " ")
end

print(prices("Item", "Gold", "healthPotion", "class", "_2ndKey", "金币", "ItemKeys", "ToString", "end", "__proto__",
  "Lowest"))
print(prices("Scene", "MainMenu", "sayHiX"))
print(prices("Account", "Highest") .. " " .. prices("Debt", "Lowest"))
print(prices("Spell", "Burn", "Freeze"))
harness.same(next(code.UnnamedKeys), nil)
