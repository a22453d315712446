package source

import "math"

const (
	millisPerDay = 86_400_000
	daysTo1970   = 25569
	daysTo1904   = 1462
	daysTo10000  = 2958466
)

// SerialToMillis turns a spreadsheet's day count into milliseconds since 1970. It fails outside 1900 to 9999,
// and on day 60 of the 1900 system, a 29 February that never was.
func SerialToMillis(serial float64, date1904 bool) (int64, bool) {
	switch {
	case !(serial >= 0):
		return 0, false
	case date1904:
		serial += daysTo1904
	case serial < 60:
		serial++
	case serial < 61:
		return 0, false
	}
	if serial >= daysTo10000 {
		return 0, false
	}
	return int64(math.Round(serial*millisPerDay)) - daysTo1970*millisPerDay, true
}

// MillisToSerial is the reverse of SerialToMillis.
func MillisToSerial(millis float64, date1904 bool) float64 {
	serial := MillisToDays(millis + daysTo1970*millisPerDay)
	switch {
	case date1904:
		return serial - daysTo1904
	case serial < 61:
		return serial - 1
	}
	return serial
}

func MillisToDays(millis float64) float64 { return millis / millisPerDay }
