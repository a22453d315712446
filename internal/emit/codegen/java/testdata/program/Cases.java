import java.lang.reflect.Method;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import sheetpack.PackLoader;
import sheetpack.PackRef;
import sheetpack.PackStruct;
import sheetpack.PackTable;
import sheetpack.PackView;

/** Checks each package that is named against its file of cases, through its public methods. */
final class Cases {
    private static Object table;
    private static List<?> rows;

    public static void main(String[] packages) throws Exception {
        for (String name : packages) {
            Object tables = open(name);
            for (String line : Files.readAllLines(Paths.get(name, "cases.txt"))) {
                try {
                    check(tables, line.split("\t"));
                } catch (Exception | AssertionError failure) {
                    throw new AssertionError(name + ": " + line.substring(0, Math.min(line.length(), 200)), failure);
                }
            }
        }
        System.out.println("passed");
    }

    private static Object open(String name) throws Exception {
        Class<?> tables = Class.forName(name + ".Tables");
        if (Files.exists(Paths.get(name, "tables.bin"))) {
            return tables.getMethod("openBundle", ByteBuffer.class).invoke(null, Check.file(name, "tables.bin"));
        }
        PackLoader loader = file -> Check.file(name, "pack.bin");
        return tables.getMethod("openWithoutManifest", PackLoader.class).invoke(null, loader);
    }

    private static void check(Object tables, String[] words) throws Exception {
        if (words[0].equals("table")) {
            table = tables.getClass().getMethod(words[1]).invoke(tables);
            rows = table instanceof PackTable ? ((PackTable<?>) table).asList() : Collections.singletonList(table);
            Check.equal(rows.size(), Integer.valueOf(words[2]));
        } else if (words[0].equals("row")) {
            Check.equal(spell(rows.get(Integer.parseInt(words[1]))), words[2]);
        } else {
            query(words[1], Arrays.copyOfRange(words, 3, words.length), words[2]);
        }
    }

    /** Calls every overload whose parameters can hold the keys. */
    private static void query(String name, String[] keys, String want) throws Exception {
        boolean found = false;
        for (Method method : table.getClass().getMethods()) {
            if (!method.getName().equals(name)) {
                continue;
            }
            found = true;
            List<Object> arguments = new ArrayList<>();
            for (Class<?> type : method.getParameterTypes()) {
                arguments.add(parse(type, keys[arguments.size()]));
            }
            if (!arguments.contains(null)) {
                Check.equal(positions(method.invoke(table, arguments.toArray())), want);
            }
        }
        Check.equal(found, true);
    }

    private static String positions(Object result) {
        List<String> positions = new ArrayList<>();
        for (Object row : result instanceof List ? (List<?>) result : Collections.singletonList(result)) {
            if (row != null) {
                positions.add(String.valueOf(rows.indexOf(row)));
            }
        }
        return "[" + String.join(" ", positions) + "]";
    }

    /** Returns null for a key that the type cannot hold. */
    private static Object parse(Class<?> type, String key) throws Exception {
        if (type == String.class) {
            byte[] bytes = new BigInteger("1" + key.substring(1), 16).toByteArray();
            return new String(bytes, 1, bytes.length - 1, StandardCharsets.UTF_8);
        }
        if (type == double.class || type == float.class) {
            double number = Double.longBitsToDouble(Long.parseLong(key.substring(1)));
            return type == float.class ? (Object) (float) number : (Object) number;
        }
        BigInteger number = new BigInteger(key);
        if (type == BigInteger.class) {
            return number;
        }
        if (type == Instant.class || type == Duration.class) {
            BigInteger[] parts = number.divideAndRemainder(BigInteger.valueOf(1000));
            Duration duration = Duration.ofSeconds(parts[0].longValue()).plusMillis(parts[1].longValue());
            return type == Duration.class ? duration : Instant.EPOCH.plus(duration);
        }
        if (number.bitLength() > (type == long.class ? 63 : 31)) {
            return null;
        }
        if (type == boolean.class) {
            return number.signum() != 0;
        }
        if (type.isPrimitive()) {
            return type == long.class ? (Object) number.longValue() : (Object) number.intValue();
        }
        Object member = type.getMethod("forNumber", int.class).invoke(null, number.intValue());
        return member.toString().equals("UNRECOGNIZED") ? null : member;
    }

    private static String spell(Object value) throws Exception {
        if (value == null || value instanceof Integer || value instanceof Long || value instanceof BigInteger) {
            return String.valueOf(value);
        }
        if (value instanceof Boolean) {
            return (Boolean) value ? "1" : "0";
        }
        if (value instanceof Number) {
            double number = ((Number) value).doubleValue();
            return Double.isNaN(number) ? "NaN" : "f" + Double.doubleToLongBits(number);
        }
        if (value instanceof String) {
            byte[] bytes = ("\1" + value).getBytes(StandardCharsets.UTF_8);
            return "'" + new BigInteger(bytes).toString(16).substring(1);
        }
        if (value instanceof Instant) {
            return spell(Duration.between(Instant.EPOCH, (Instant) value));
        }
        if (value instanceof Duration) {
            Duration duration = (Duration) value;
            return String.valueOf(duration.getSeconds() * 1000 + duration.getNano() / 1_000_000);
        }
        if (value instanceof PackRef) {
            Check.equal(((PackRef<?, ?>) value).getRow() instanceof PackView, true);
            return spell(((PackRef<?, ?>) value).getKey());
        }
        if (value instanceof Map.Entry) {
            return spell(((Map.Entry<?, ?>) value).getKey()) + ":" + spell(((Map.Entry<?, ?>) value).getValue());
        }
        if (value instanceof List || value instanceof Map) {
            return spellAll(value instanceof Map ? ((Map<?, ?>) value).entrySet() : (List<?>) value);
        }
        if (value instanceof PackView) {
            return spellView(value);
        }
        return spell(value.getClass().getMethod("getNumber").invoke(value));
    }

    private static String spellAll(Iterable<?> values) throws Exception {
        List<String> parts = new ArrayList<>();
        for (Object value : values) {
            parts.add(spell(value));
        }
        return "[" + String.join(",", parts) + "]";
    }

    private static String spellView(Object view) throws Exception {
        Map<String, Object> values = new TreeMap<>();
        for (Class<?> type = view.getClass(); type != PackView.class; type = type.getSuperclass()) {
            for (Method getter : type.getDeclaredMethods()) {
                if (getter.getName().startsWith("get")) {
                    values.put(getter.getName().substring(3), getter.invoke(view));
                }
            }
        }
        List<String> fields = new ArrayList<>();
        for (String name : new ArrayList<>(values.keySet())) {
            if (values.containsKey(name)) {
                fields.add(name + "=" + spell(takeWithNumbers(values, name)));
            }
        }
        Collections.sort(fields);
        String type = view instanceof PackStruct ? view.getClass().getSimpleName().toLowerCase(Locale.ROOT) : "";
        return type + "{" + String.join(",", fields) + "}";
    }

    /** Prefers a getter's twin, which keeps the numbers that an enum lacks. They must agree if it lacks none. */
    private static Object takeWithNumbers(Map<String, Object> values, String name) throws Exception {
        Object value = values.remove(name);
        for (String ending : new String[] {"Number_", "Number", "Numbers"}) {
            if (values.containsKey(name + ending)) {
                Object numbers = values.remove(name + ending);
                if (!String.valueOf(value).contains("UNRECOGNIZED")) {
                    Check.equal(spell(value), spell(numbers));
                }
                return numbers;
            }
        }
        return value;
    }
}
