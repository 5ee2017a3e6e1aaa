# Runs a sample's whole script for each board, because its initialization may contain the bug.
def convert_label(label: object) -> int:
    """Returns an integer that is the same for equal labels, such as 1 and 1.0."""
    # An integer is not hashed, because hash(-1) is -2.
    return label if type(label) is int else hash(label)


try:
    script = compile(open("real.py", encoding="utf-8").read(), "real.py", "exec")
except SyntaxError:
    raise SystemExit(print("compile-error"))

for k in range(1, 5):
    side = 1 << k
    for index in range(side * side):
        namespace = dict(k_=k, side_=side, row_=index // side, col_=index % side)
        namespace.update(__name__="__main__", print=lambda *values, **options: None)
        exec(script, namespace)
        board = eval("$BOARD", namespace)
        rows = (" ".join(str(convert_label(label)) for label in row) for row in board)
        print(";".join(rows), flush=True)
