// Package gamedata holds the openers of envelopes, which go beside generated code. This file does not: it is what
// the compiler needs besides. docs/envelope.md specifies the bytes.
package gamedata

import (
	"crypto/aes"
	"crypto/cipher"
	"embed"
)

// Sources holds the opener of each language.
//
//go:embed envelope.go *.cs *.java *.ts
var Sources embed.FS

const (
	Magic = envelopeMagic
	Limit = envelopeLimit
)

// Key is what is derived from a key's text.
type Key = envelopeKeys

func ParseKey(text string) (*Key, error) { return deriveEnvelopeKeys(text) }

// Encrypt takes its IV from the content, so that builds repeat and yet different contents never share one.
func (k *envelopeKeys) Encrypt(zipped []byte) []byte {
	iv := envelopeHMAC(k.iv, zipped)[:aes.BlockSize]
	file := append(append([]byte(envelopeStart), iv...), zipped...)
	body := file[envelopeHeaderSize:]
	cipher.NewCTR(k.cipher, iv).XORKeyStream(body, body)
	return append(file, envelopeHMAC(k.tag, file)...)
}
