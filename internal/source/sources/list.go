package sources

import (
	"sheetpack/internal/source/delimited"
	"sheetpack/internal/source/foreign"
	"sheetpack/internal/source/jsondoc"
	"sheetpack/internal/source/ods"
	"sheetpack/internal/source/reader"
	"sheetpack/internal/source/typesfile"
	"sheetpack/internal/source/xls"
	"sheetpack/internal/source/xlsx"
	"sheetpack/internal/source/xmldoc"
	"sheetpack/internal/source/yamldoc"
)

// all is never changed. Of two sources that claim an extension or recognise a file, the first has it.
var all = []reader.Description{
	ods.Source(),
	xlsx.Source(), // any other zip file
	xls.Source(),
	delimited.Source(),
	xmldoc.Source(),
	jsondoc.Source(),
	yamldoc.Source(),
	typesfile.Source(),
	foreign.Source(),
}

// What a file is taken for when its name does not say, as with the temporary files that git hands to a tool.
var (
	usualWorkbook = xlsx.Source()
	usualText     = delimited.Source()
)
