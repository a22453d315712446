local harness = require("harness")
local code = require("tables")

local same = harness.same
local text = ']]" .. os.exit(1) .. "\\065\n剑'

local tables = code.open(harness.loader("data")):openAll()
local packed = tables.locale_:get(code.LocaleKeys["end"])
for _, row in ipairs({ packed, dofile("plain/data/locale.lua")[1] }) do
  same(row["end"] .. row['a "b"\\'] .. row.private .. row.NextRow, "2357")
  same(row["名称"], text)
  same(row.Grade, code.open_["稀有"])
  same(row.Own._type .. row.Own._is .. row.Own._type_, "89Inner")
  same(tostring(row.Flags[1]) .. row.Flags[2] .. tostring(row.Flags[3]), "truenonefalse")
  same(row[row == packed and "Rate" or "Old"] .. row.Mark, "1.5剑")
end
same(packed:NextRow_(), packed)
same(packed.Own:NextRow(), packed)
same(packed.Own:_is_("Tables"), true)
same(tables.locale_:firstByU540DU79F0(text), packed)
same(tables.locale_:firstByEnd(2), packed)
same(tables.locale_:firstByRate("1.5"), packed)

for _, keys in ipairs({ code, dofile("plain/code/constants.lua") }) do
  same(tables['a"]]b']:get(keys.ABKeys.Large).Name, "Large")
  same(keys.ABKeys.Largest, "18446744073709551615")
  same(tables.Words:get(keys.WordsKeys.maxSpeed).ID, 'a"\\b')
end
print("passed")
