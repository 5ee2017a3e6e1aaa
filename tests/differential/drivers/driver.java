    // This replaces the closing brace of a sample's class.
    static int[][] computeBoard_(int k_, int side_, int row_, int col_) {
        $CALL
        return $BOARD;
    }
}

class Driver {
    public static void main(String[] arguments) throws Exception {
        java.net.URL[] classPath = {new java.io.File(".").toURI().toURL()};
        for (int k = 1; k <= 4; k++) {
            for (int side = 1 << k, index = 0; index < side * side; index++) {
                // Reloading the class for each board resets its static fields.
                var method = new java.net.URLClassLoader(classPath, null)
                    .loadClass("$CLASS")
                    .getDeclaredMethod("computeBoard_", int.class, int.class, int.class, int.class);
                method.setAccessible(true);
                int[][] board = (int[][]) method.invoke(null, k, side, index / side, index % side);
                int printedSide = Math.min(board.length, 2 * side + 2);
                StringBuilder line = new StringBuilder();
                for (int i = 0; i < printedSide; i++) {
                    for (int j = 0; j < printedSide; j++) line.append(board[i][j]).append(' ');
                    line.append(';');
                }
                System.out.println(line);
            }
        }
    }
}
