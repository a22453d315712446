local same = require("harness").same

local rows, spots = dofile("data/Rows.lua"), dofile("data/Long.lua")[1].Spots
same(#rows, 70000)
same(#spots, 70000)
for i = 1, 70000 do
  same(rows[i].Name .. rows[i].Parts[1] .. spots[i].Name, "n" .. i .. i .. "n" .. i)
end

local node = dofile("data/Deep.lua")[1].Top
for _ = 1, 30 do
  same(#node.Below, 50)
  same(#node.Below[49].Below, 0)
  node = node.Below[50]
end
same(#node.Below, 0)
print("passed")
