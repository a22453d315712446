package diag

// Faults met while writing XNB files.
var (
	AssetClash = define("asset-clash", Entry{
		Message: Text{"two files would both be the asset {0}", "有两个文件都会生成资源 {0}"},
		Hint: Text{
			"an asset's name has no extension and no letter case, so rename one of them",
			"资源名不含扩展名，也不区分大小写，请重命名其中一个",
		},
	})
	AssetSpellings = define("asset-spellings", Entry{
		Message: Text{"the data names one asset in several ways: {0}", "数据以多种写法引用同一个资源：{0}"},
		Hint: Text{
			"where letter case counts, only one of them would load, so write that one everywhere",
			"在区分大小写的系统上只有一种写法能加载，请统一写法",
		},
	})
	BadImage = define("bad-image", Entry{
		Message: Text{"the image cannot be read: {0}", "无法读取图片：{0}"},
	})
	ImageTooLarge = define("image-too-large", Entry{
		Message: Text{
			"the image is {0} by {1} pixels, beyond the limit of {2} on a side or {3} in all",
			"图片为 {0}×{1} 像素，超过了单边 {2} 或总计 {3} 像素的上限",
		},
	})
	ImageNotBuilt = define("image-not-built", Entry{
		Severity: LeftOut,
		Message: Text{
			"the texture is not a PNG or JPEG file, so another tool must build it",
			"该纹理不是 PNG 或 JPEG 文件，须由其他工具构建",
		},
	})
	NoSuchImages = define("no-such-images", Entry{
		Message: Text{
			"no PNG or JPEG file under the content root matches files = \"{0}\"",
			"内容根目录下没有与 files = \"{0}\" 匹配的 PNG 或 JPEG 文件",
		},
	})
)
