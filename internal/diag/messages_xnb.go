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
	BadImage = define("bad-image", Entry{
		Message: Text{"the PNG file cannot be read: {0}", "无法读取 PNG 文件：{0}"},
	})
	ImageTooLarge = define("image-too-large", Entry{
		Message: Text{
			"the image is {0} by {1} pixels, beyond the limit of {2} on a side or {3} in all",
			"图片为 {0}×{1} 像素，超过了单边 {2} 或总计 {3} 像素的上限",
		},
	})
	ImageNotBuilt = define("image-not-built", Entry{
		Severity: LeftOut,
		Message:  Text{"the texture is not a PNG file, so another tool must build it", "该纹理不是 PNG 文件，须由其他工具构建"},
	})
)
