package diag

var filePathsHint = Text{
	`if the game does not load these paths with Resources.Load, put asset_paths = "files" at the top of sheetpack.toml`,
	`如果游戏不用 Resources.Load 加载这些路径，请在 sheetpack.toml 开头加上 asset_paths = "files"`,
}

// What a game's editor keeps for itself, and what Unity can load.
var (
	EditorsFolder = define("editors-folder", Entry{
		Severity: LeftOut,
		Message:  Text{"a folder of the game's editor, so not taken for data", "这是游戏编辑器的目录，不作为数据处理"},
		Hint:     Text{"to read tables in it, name their folder in sources", "要读取其中的表格，请把它们所在的目录写进 sources"},
	})
	ResourceExtension = define("resource-extension", Entry{
		Message: Text{"Resources.Load takes a path without its extension", "Resources.Load 的路径不能带扩展名"},
		Hint:    filePathsHint,
	})
	ResourceStart = define("resource-start", Entry{
		Message: Text{
			"Resources.Load takes a path that starts inside a Resources folder, and only goes down",
			"Resources.Load 的路径必须从 Resources 目录内部开始，并且只能向下",
		},
		Expected: Text{
			`a path from a root such as assets = "../Assets/Resources"`,
			`从类似 assets = "../Assets/Resources" 的根目录算起的路径`,
		},
		Hint: filePathsHint,
	})
	ResourceNotImported = define("resource-not-imported", Entry{
		Message: Text{"Unity does not import {0} as an asset", "Unity 不会把 {0} 作为资源导入"},
		Expected: Text{
			"a file with an extension other than .tmp, and no name that starts with a dot, ends with ~ or is cvs",
			"带扩展名（.tmp 除外）的文件，且路径中没有以点开头、以 ~ 结尾或名为 cvs 的名称",
		},
		Hint: filePathsHint,
	})
)
