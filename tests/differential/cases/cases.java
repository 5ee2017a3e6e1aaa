// Each method with a number after it must give that number, under java and under tromino.
import java.util.*;

class Cases {
    static int shared = 7;
    static final int[][] MOVES = {{0, 1}, {2, 3}};
    enum Side { NORTH, EAST }
    record Pair(int row, int col) {}
    static class Point {
        int x, y = 4;
        static int made;
        Point(int x) { this.x = x; made++; }
        Point() { this(2); }
        int sum() { return x + y; }
    }
    static class Far extends Point {
        Far() { super(10); }
        int sum() { return super.sum() * 2; }
    }
    static void changes(int n, int[] a, Point p) { n = 9; a[0] = 9; p.x = 9; p = null; }
    static int pick(int a) { return 1; }
    static int pick(int a, int b) { return 2; }
    static int kind(int a) { return 1; }
    static int kind(int[] a) { return 2; }
    static int total(int... all) { int n = 0; for (int one : all) n += one; return n; }

    static int division() { return -7 / 2 * 10 + -7 % 2; } // = -31
    static int compound() { int n = 7; n /= 2.0; n += 0.9; return n; } // = 3
    static int overflow() { int n = 2147483647; n++; return n < 0 ? 1 : 0; } // = 1
    static int shifts() { return (-8 >> 1) + (8 >>> 1) + (1 << 2 + 1); } // = 8
    static int unsignedShift() { return -8 >>> 28; } // = 15
    static int leftToRight() { int i = 0; int[] a = {0, 0}; a[i++] = i++ + 5; return a[0] * 10 + i; } // = 62
    static int selfAssigned() { int n = 1; n = n++; n += n++; return n; } // = 2
    static int eagerLogic() { int n = 0; boolean b = n > 0 & ++n > 0; return b ? -1 : n; } // = 1
    static int characters() { char c = 'A'; c += 2; return c - 'A'; } // = 2
    static int danglingElse() { int n = 0; if (n > 0) if (n > 1) n = 1; else n = 2; return n; } // = 0
    static int labelled() { int n = 0; outer: for (int i = 0; i < 3; i++) for (int j = 0; j < 3; j++) { if (j == 2) continue outer; if (i == 2) break outer; n++; } return n; } // = 4
    static int fallsThrough() { int n = 0; switch (2) { case 1: n += 1; case 2: n += 2; case 3: n += 4; break; default: n += 8; } return n; } // = 6
    static int arrows() { int n = 0; switch (2) { case 1, 2 -> n += 1; case 3 -> n += 2; default -> n += 4; } return n; } // = 1
    static int enums() { Side s = Side.EAST; switch (s) { case NORTH: return 1; case EAST: return s == Side.EAST ? 2 : 3; } return 0; } // = 2
    static int scopes() { int shared = 1; return shared * 10 + Cases.shared; } // = 17
    static int passing() { int n = 1; int[] a = {1}; Point p = new Point(); changes(n, a, p); return n * 100 + a[0] * 10 + p.x; } // = 199
    static int aliasedRows() { int[][] g = new int[2][]; g[0] = g[1] = new int[2]; g[0][1] = 5; return g[1][1] + g.length; } // = 7
    static int filledRows() { int[][] g = new int[2][2]; for (int[] row : g) Arrays.fill(row, -1); return g[1][1] + MOVES[1][0]; } // = 1
    static int cloned() { int[] a = {1, 2}, b = a.clone(); b[0] = 5; return a[0]; } // = 1
    static int constructors() { int before = Point.made; return new Point().sum() + (Point.made - before) * 10; } // = 16
    static int inherited() { Point p = new Far(); return p.sum(); } // = 28
    static int records() { Pair p = new Pair(1, 2); return p.row() * 10 + p.col; } // = 12
    static int overloads() { return pick(0) * 1000 + pick(0, 0) * 100 + kind(0) * 10 + kind(new int[1]); } // = 1212
    static int varargs() { return total() + total(1, 2, 3); } // = 6
    static int lists() { List<Integer> l = new ArrayList<>(); l.add(4); l.add(5); l.set(0, 6); return l.get(0) * 10 + l.size(); } // = 62
    static int maps() { Map<Integer, Integer> m = new HashMap<>(); m.put(1, 5); return m.get(1) + (m.containsKey(2) ? 10 : 0); } // = 5
    static int mathematics() { return (int) Math.pow(2, 3) + Math.abs(-2) + Math.max(1, 4) + (int) Math.round(2.5) + (int) (Math.log(16) / Math.log(2)); } // = 21
    static int caught() { int[] a = new int[1]; try { a[-1] = 1; return 1; } catch (ArrayIndexOutOfBoundsException e) { return 2; } } // = 2
    static int lastly() { int n = 0; try { n = 1 / n; } catch (Exception e) { n = 1; } finally { n++; } return n; } // = 2
    static int noCast() { int a = 7, b = 2; return ((a) - b * 3) * 1000 + ((a) + b) * 100 + (int) -2.5; } // = 1898
    static int noGenerics() { int a = 1, b = 2, c = 3; boolean[] both = {a < b, c > b}; return both[0] && a < b && c > (b) ? 1 : 0; } // = 1
}
