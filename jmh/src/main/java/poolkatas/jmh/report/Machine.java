package poolkatas.jmh.report;

import poolkatas.jmh.load.Pools;

/** A figure means nothing without the machine that gave it. */
public final class Machine {

    private Machine() {}

    public static String describe() {
        return String.format(
                "%s, %s %s, %s %s",
                Words.count(Pools.cores(), "core"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                System.getProperty("java.vm.name"),
                System.getProperty("java.version"));
    }
}
