package xls

import (
	"bytes"
	"crypto/md5"
	"crypto/rc4"
	"crypto/sha1"
	"encoding/binary"
	"slices"

	"sheetpack/internal/diag"
)

// Excel encrypts a workbook whose structure is protected with a password that [MS-XLS] publishes, and opens it without
// asking. So its owner knows of no password to open it, and the same workbook as xlsx is not encrypted at all.
const publishedPassword = "V\x00e\x00l\x00v\x00e\x00t\x00S\x00w\x00e\x00a\x00t\x00s\x00h\x00o\x00p\x00"

// blockKeys gives the RC4 key of each block of the stream, by its number.
type blockKeys func(block uint32) []byte

// decrypt takes the record that describes the encryption, and replaces the stream that r goes on with.
func (w *workbook) decrypt(r *records) {
	const usesRC4 = 1
	var keys blockKeys
	if w.isBIFF8 && !w.isDecrypted && r.uint16() == usesRC4 {
		keys = publishedKeys(r)
	}
	if keys == nil {
		w.Refuse(diag.ProtectedWorkbook)
		return
	}
	w.isDecrypted = true
	w.stream = decrypted(w.stream, keys)
	r.rest = w.stream[len(w.stream)-len(r.rest):]
}

// publishedKeys gives nil for a workbook that has a password of its own. [MS-OFFCRYPTO] 2.3.5 and 2.3.6 have the steps.
func publishedKeys(r *records) blockKeys {
	const saltSize, verifierSize, office97 = 16, 16, 0x0001_0001
	if r.uint32() == office97 {
		keys := office97Keys(r.take(saltSize))
		plain := crypt(keys(0), r.take(verifierSize+md5.Size))
		sum := md5.Sum(plain[:verifierSize])
		return verified(keys, sum[:], plain[verifierSize:])
	}
	const beforeKeySize = 16
	r.skip(4) // flags
	afterKeySize := int(min(r.uint32(), 1<<16)) - beforeKeySize - 4
	r.skip(beforeKeySize)
	keyBits := r.uint32()
	r.skip(afterKeySize + 4) // and the salt's size
	keys := cryptoAPIKeys(r.take(saltSize), keyBits)
	verifier := r.take(verifierSize)
	r.skip(4) // the hash's size
	plain := crypt(keys(0), slices.Concat(verifier, r.take(sha1.Size)))
	sum := sha1.Sum(plain[:verifierSize])
	return verified(keys, sum[:], plain[verifierSize:])
}

func verified(keys blockKeys, sum, wanted []byte) blockKeys {
	if !bytes.Equal(sum, wanted) {
		return nil
	}
	return keys
}

const (
	shortKey = 5 // bytes
	fullKey  = 16
)

func office97Keys(salt []byte) blockKeys {
	const rounds = 16
	password := md5.Sum([]byte(publishedPassword))
	salted := md5.Sum(bytes.Repeat(slices.Concat(password[:shortKey], salt), rounds))
	return func(block uint32) []byte {
		key := md5.Sum(binary.LittleEndian.AppendUint32(slices.Clone(salted[:shortKey]), block))
		return key[:]
	}
}

func cryptoAPIKeys(salt []byte, keyBits uint32) blockKeys {
	salted := sha1.Sum(slices.Concat(salt, []byte(publishedPassword)))
	size := min(keyBits/8, fullKey)
	return func(block uint32) []byte {
		key := sha1.Sum(binary.LittleEndian.AppendUint32(salted[:], block))
		if size > shortKey {
			return key[:size]
		}
		clear(key[shortKey:])
		return key[:fullKey]
	}
}

func crypt(key, data []byte) []byte {
	cipher, _ := rc4.NewCipher(key) // only a key's length can be wrong
	result := make([]byte, len(data))
	cipher.XORKeyStream(result, data)
	return result
}

// decrypted gives a copy of a stream. The cipher runs over all of it, but is not applied to the records' headers or to
// the sheets' offsets. Nor is it to a few whole records, which are not read once the decrypting has begun.
func decrypted(stream []byte, keys blockKeys) []byte {
	const blockSize, offsetSize = 1024, 4
	plain := make([]byte, 0, len(stream))
	for block := range slices.Chunk(stream, blockSize) {
		plain = append(plain, crypt(keys(uint32(len(plain)/blockSize)), block)...)
	}
	start := 0
	for r := (records{rest: stream}); r.next(); start = len(stream) - len(r.rest) {
		kept := headerSize
		if r.id == idSheet {
			kept += min(offsetSize, len(r.body))
		}
		copy(plain[start:], stream[start:start+kept])
	}
	return plain
}
