package diag

// Faults in an envelope's settings or key, and files that dump cannot open. No argument ever holds a key.
var (
	EnvelopeAroundXNB = define("envelope-around-xnb", Entry{
		Message: Text{
			"XNB files cannot be gzipped or encrypted: the framework would not load them",
			"XNB 文件不能用 gzip 压缩或加密：框架将无法加载",
		},
		Hint: Text{"remove compress, key_env and key_file from this target", "请从该目标中删除 compress、key_env 和 key_file"},
	})
	TwoKeys = define("two-keys", Entry{
		Message: Text{"key_env and key_file are both set", "同时设置了 key_env 和 key_file"},
		Hint:    Text{"keep one of them", "请只保留其中一个"},
	})
	KeyWithoutCompression = define("key-without-compression", Entry{
		Message: Text{"compress is false, but encrypted files are always compressed", "compress 为 false，但加密的文件总是会被压缩"},
		Hint:    Text{"remove compress from this target", "请从该目标中删除 compress"},
	})
	KeyVariableUnset = define("key-variable-unset", Entry{
		Message:  Text{"the environment variable {0} is empty or not set", "环境变量 {0} 为空或未设置"},
		Expected: Text{"the name of a variable that holds the key, never the key itself", "存放密钥的环境变量的名称，而不是密钥本身"},
	})
	KeyFileUnreadable = define("key-file-unreadable", Entry{
		Message:  Text{"the key file {0} cannot be read: {1}", "无法读取密钥文件 {0}：{1}"},
		Expected: Text{"the path of a file that holds the key, never the key itself", "存放密钥的文件的路径，而不是密钥本身"},
	})
	MalformedKey = define("malformed-key", Entry{
		Message:  Text{"{0} does not hold a key", "{0} 的内容不是密钥"},
		Expected: Text{"64 hexadecimal digits", "64 个十六进制数字"},
		Hint:     Text{"openssl rand -hex 32 makes one", "可用 openssl rand -hex 32 生成"},
	})
	KeyFileInOutput = define("key-file-in-output", Entry{
		Message: Text{
			"the key file {0} is inside the output folder {1}, and would ship with it",
			"密钥文件 {0} 位于输出目录 {1} 之内，会随之一起发布",
		},
		Hint: Text{"move it elsewhere", "请把它移到别处"},
	})
	KeyFileIsSource = define("key-file-is-source", Entry{
		Message: Text{"the key file {0} would also be read as a table", "密钥文件 {0} 还会被当作表格读取"},
		Hint:    Text{"give it the extension .key, or move it out of the source folders", "请把扩展名改为 .key，或把它移出源目录"},
	})
	EnvelopeTooLarge = define("envelope-too-large", Entry{
		Message:  Text{"this file is too large to compress or encrypt", "这个文件太大，无法压缩或加密"},
		Expected: Text{"at most 1 GiB", "至多 1 GiB"},
		Hint:     Text{"write a file for each table, or split the table", "请每张表输出一个文件，或拆分该表"},
	})
	KeyNeeded = define("key-needed", Entry{
		Message: Text{"this file is encrypted, so a key is needed", "这个文件已加密，需要密钥"},
		Hint: Text{
			"dump takes --key-env or --key-file; check uses the target's key_env or key_file",
			"dump 可使用 --key-env 或 --key-file；check 使用目标的 key_env 或 key_file",
		},
	})
	EnvelopeRefused = define("envelope-refused", Entry{
		Message: Text{"the key is wrong, or this file has been changed or cut short", "密钥不对，或这个文件已被改动或截断"},
	})
	EnvelopeVersion = define("envelope-version", Entry{
		Message: Text{
			"this envelope is damaged, or was written by a newer sheetpack",
			"这个加密文件已损坏，或由更新版本的 sheetpack 生成",
		},
	})
	DamagedGzip = define("damaged-gzip", Entry{
		Message: Text{"this gzip file is damaged, or holds more than 1 GiB", "这个 gzip 文件已损坏，或其内容超过 1 GiB"},
	})
	NotAPack = define("not-a-pack", Entry{
		Message: Text{
			"this file is in the {0} format, and this command reads only packs",
			"这个文件是 {0} 格式，而此命令只能读取 pack 格式的数据包",
		},
		Hint: Text{"build the same tables with --format pack", "请用 --format pack 构建同样的表"},
	})
)
