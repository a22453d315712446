package diag

// NoManifest is a fault of dump.
var NoManifest = define("no-manifest", Entry{
	Message: Text{"there is no manifest here", "这里没有清单文件"},
	Hint: Text{
		"name the data folder of a build in the pack format, its bundle, or its file sheetpack-manifest",
		"请指定 pack 格式构建的数据目录、合并后的数据文件或 sheetpack-manifest 文件",
	},
})
