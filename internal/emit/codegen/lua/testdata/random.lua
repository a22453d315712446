local cases = require("cases")
local harness = require("harness")

for seed = 0, tonumber(arg[1]) - 1 do
  local code, case = require(seed .. ".tables"), dofile(seed .. "/case.lua")
  local tables = code.open(function()
    return harness.read(seed .. "/pack")
  end)
  cases.checkPack(code, tables, case, "seed " .. seed)
  cases.checkPlain(dofile(seed .. "/plain.lua"), case, "seed " .. seed)
end
print("passed")
