import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Runs the reader and its baseline in turn, and prints their medians. */
final class Contest {
    private static final int WARMING_ROUNDS = 100;
    private static final int ROUNDS = 41;
    private static final List<Object> KEPT = new ArrayList<>();

    /** Each side returns a sum of what it read. They must agree, which keeps the reads from being optimised away. */
    static void time(String what, String target, String unit, double nanosInUnit,
            LongSupplier pack, LongSupplier baseline) {
        long want = baseline.getAsLong();
        List<Long> ours = new ArrayList<>();
        List<Long> theirs = new ArrayList<>();
        for (int round = 0; round < WARMING_ROUNDS + ROUNDS; round++) {
            ours.add(nanos(pack, want));
            theirs.add(nanos(baseline, want));
        }
        print(what, target, unit, median(ours) / nanosInUnit, median(theirs) / nanosInUnit);
    }

    /** Counts only this thread's processor time, so the baseline's garbage is collected for free. */
    static long nanos(LongSupplier work, long want) {
        long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        long got = work.getAsLong();
        long after = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        if (got != want) {
            throw new IllegalStateException("the two sides read different values");
        }
        return after - before;
    }

    private static long median(List<Long> times) {
        List<Long> warm = times.subList(WARMING_ROUNDS, times.size());
        Collections.sort(warm);
        return warm.get(ROUNDS / 2);
    }

    static void memory(String what, String target, Supplier<Object> pack, Supplier<Object> baseline) {
        print(what, target, "MB", retained(pack) / 1e6, retained(baseline) / 1e6);
    }

    private static long retained(Supplier<Object> make) {
        long before = used();
        KEPT.add(make.get());
        return used() - before;
    }

    // The serial collector compacts fully only every fourth time.
    private static long used() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            System.gc();
            least = Math.min(least, Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        }
        return least;
    }

    static void print(String what, String target, String unit, double pack, double baseline) {
        System.out.printf(Locale.ROOT, "%-40s%9.2f %-2s%9.2f %-2s%7.1fx  %s%n",
            what, pack, unit, baseline, unit, baseline / pack, target);
    }
}
