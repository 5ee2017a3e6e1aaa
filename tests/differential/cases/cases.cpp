// Each function with a number after it must give that number, under g++ and under tromino.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <vector>
using namespace std;

#define HALF(x) x / 2
#define SAFE(x) ((x) / 2)
#define LIMIT 4 + 4
#define FOR(i, n) for (int i = 0; i < (n); ++i)
#ifdef NEVER
#define CHOSEN 1
#else
#define CHOSEN 2
#endif
typedef long long ll;
using Grid = vector<vector<int>>;
enum Side { North, East = 5, South };
struct Point { int x, y; };
struct Counter {
    int n;
    static int made;
    Counter(int first = 3) : n(first) { made++; }
    int next() { return n++; }
};
int Counter::made = 0;
int shadowed = 7, table[3][4];
void by_value(Point p) { p.x = 9; }
void by_reference(Point &p) { p.x = 9; }
void by_pointer(int *p) { ++*p; }
void copies(vector<int> v) { v[0] = 9; }
void decays(int a[][4]) { a[1][2] = 9; }
int counts() { static int n = 0; return ++n; }
int pick(int a) { return 1; }
int pick(int a, int b) { return 2; }
int kind(int a) { return 1; }
int kind(double a) { return 2; }
int rounded(double x) { return x; }

int division() { return -7 / 2 * 10 + -7 % 2; } // = -31
int mixed_division() { return 7 / 2.0 * 2; } // = 7
int truncation() { int n = 2.9; n *= 1.6; return n + rounded(-1.9) * 10; } // = -7
int precedence() { return 1 << 2 + 1 | 1 & 2 == 2; } // = 9
int caret() { return 2 ^ 3; } // = 1
int chained_test() { return 3 > 2 > 1; } // = 0
int assigning_test() { int n = 4; if (n = 1) return n; return 0; } // = 1
int comma() { int a[3] = {4, 5, 6}; return a[(0, 2)] + (1, 2); } // = 8
int dangling_else() { int n = 0; if (n) if (n) n = 1; else n = 2; return n; } // = 0
int stray_semicolon() { int n = 0; if (n); n = 5; return n; } // = 5
int bumps() { int a = 1, b = a++, c = ++a; return a * 100 + b * 10 + c; } // = 313
int short_circuit() { int n = 0; n && ++n; n || (n += 2); return n; } // = 2
int octal_and_hex() { return 010 + 0x10 + 'A' + 1e1; } // = 99
int narrow() { char c = 200; short s = 70000; return c + s; } // = 4408
int unsigned_char() { unsigned char c = 255; c += 2; return c; } // = 1
int booleans() { bool b = 5; return b + !5 + !!7; } // = 2
int wide() { ll n = 1LL << 40; return n >> 38; } // = 4
int macros() { return HALF(6 + 2) * 100 + SAFE(6 + 2) * 10 + LIMIT * CHOSEN; } // = 158
int loop_macro() { int n = 0; FOR(i, 3) FOR(j, i) n++; return n; } // = 3
int enums() { return North + South; } // = 6
int falls_through() { int n = 0; switch (2) { case 1: n += 1; case 2: n += 2; case 3: n += 4; break; default: n += 8; } return n; } // = 6
int default_first() { int n = 0; switch (9) { default: n += 8; case 1: n += 1; } return n; } // = 9
int do_continue() { int n = 0, i = 0; do { if (++i == 2) continue; n += i; } while (i < 4); return n; } // = 8
int scopes() { int shadowed = 1; { int shadowed = 2; } return shadowed * 10 + ::shadowed; } // = 17
int structs() { Point a = {1, 2}, b = a; b.y = 5; by_value(a); by_reference(b); return a.x * 1000 + a.y * 100 + b.x * 10 + b.y; } // = 1295
int struct_array() { Point all[2] = {{1, 2}, {3, 4}}; Point p = all[1]; p.x = 0; return all[1].x + all[0].y; } // = 5
int designated() { Point p = {.x = 3, .y = 4}; return p.x * 10 + p.y; } // = 34
int pointers() { int a[3] = {1, 2, 3}, *p = a + 1; by_pointer(p); *(p + 1) += 4; return p[-1] * 100 + a[1] * 10 + a[2]; } // = 137
int references() { int a = 1; int &b = a; b = 5; return a; } // = 5
int vectors() { vector<int> v(2, 1), w = v; copies(v); w.push_back(4); return v[0] * 100 + v.size() * 10 + w.back(); } // = 124
int rows_are_copies() { Grid g(2, vector<int>(2)); g[0][0] = 5; return g[1][0] + g.at(0).at(0); } // = 5
int resized() { Grid g; g.resize(2); for (auto &row : g) row.assign(3, 7); for (auto row : g) row[0] = 0; return g[1][0]; } // = 7
int arrays_decay() { decays(table); return table[1][2] + table[2][3]; } // = 9
int partly_given() { int a[2][3] = {{1}, {2, 3}}, b[2][2] = {1, 2, 3}; return a[0][1] + a[1][1] * 10 + b[1][0] * 100; } // = 330
int sizes() { int a[5]; return sizeof(a) / sizeof(a[0]) + sizeof(int); } // = 9
int cleared() { int a[2][2]; memset(a, -1, sizeof a); return a[1][1]; } // = -1
int allocated() { int **a = (int **)malloc(2 * sizeof(int *)); a[1] = (int *)calloc(2, sizeof(int)); int *b = new int[2](); return a[1][1] + b[1] + 3; } // = 3
int statics() { counts(); return counts(); } // = 2
int objects() { Counter a, *b = new Counter(10); a.next(); return a.next() + b->next() + Counter::made * 100; } // = 214
int overloads() { return pick(0) * 10 + pick(0, 0); } // = 12
int overloads_by_type() { return kind(1) * 10 + kind(1.5); } // = 12
int capture_by_reference() { int n = 1; auto add = [&](int by) { n += by; }; add(2); return n; } // = 3
int capture_by_value() { int n = 1; auto get = [=]() { return n; }; n = 5; return get(); } // = 1
int alias_before_capture() { int n = 1; int &r = n; int *p = &n; auto add = [&](int by) { n += by; }; add(2); r += 10; *p += 100; add(r); return n; } // = 226
int address_before_capture() { int n = 1; int *p = &n; auto add = [&]() { n++; }; add(); return (p == &n) * 10 + *p; } // = 12
int capture_of_an_alias() { int n = 1; int &r = n; auto one = [&]() { r += 2; }; auto other = [&]() { n *= 10; }; one(); other(); one(); return n; } // = 32
int recursive_lambda() { function<int(int)> f = [&](int n) { return n ? n * f(n - 1) : 1; }; return f(4); } // = 24
int pairs() { pair<int, int> p = make_pair(1, 2); auto [a, b] = p; p.second = 7; return a * 100 + b * 10 + p.second; } // = 127
int tied() { int a, b; tie(a, b) = make_tuple(3, 4); return a * 10 + b; } // = 34
int maps() { map<pair<int, int>, int> m; m[{1, 2}]++; return m[{1, 2}] * 10 + m.count({2, 1}); } // = 10
int sets() { set<int> s; s.insert(2); s.insert(2); return s.size(); } // = 1
int fixed_arrays() { array<int, 2> a = {1, 2}, b = a; b[0] = 5; return a[0]; } // = 1
int mathematics() { return pow(2, 3) + abs(-2) + max(1, 4) + (int)sqrt(17) + log2(8) + ceil(0.2); } // = 22
int swapped() { int a = 1, b = 2; swap(a, b); return a * 10 + b; } // = 21
int inferred() { auto n = 7; n /= 2.0; return n * 2; } // = 6
int below_zero() { unsigned n = 2; return n - 3 < 5; } // = 0
int counts_down() { size_t n = 3; int turns = 0; while (n--) turns++; return turns; } // = 3
int no_template() { int a = 1, b = 2, c = 3; return !(a < b + 1 && c >= b + 5) * 10 + (a < b && c > (b)); } // = 11
int no_template_either() { int a = 1, b = 2, c = 3; bool both[] = {a < b, c > -b}; return both[0] + both[1] + (a < b & c > b) + (a < b ? c > -1 : 0); } // = 4
int no_cast() { int a = 7, b = 2; return ((a) - b * 3) * 1000 + ((a) + b) * 100 + ((a) * b) + ((a) & b); } // = 1916
int real_cast() { double x = 2.5; return (int) -x + (ll) x * 10 + max<int>(1, 2) * 100; } // = 218
int no_declaration() { int a = 2, b = 3, row[2] = {0, 0}; (row)[1] = 4; by_pointer(&a); return a * 100 + b * 10 + row[1]; } // = 334
int minus_literal() { int a = 7, row[3] = {1, 2, 3}; return a -1 * 2 + (a)-1 + row[1]-1 + a+-1; } // = 18

#define OFF 0
#if OFF == 2 || !defined(OFF)
const int chosen = 1;
#elif OFF < 1 && defined OFF
const int chosen = 2;
#endif
int conditions() {  // = 2
    return chosen;
}

class Late { public: Late(int n) : rows(n, std::vector<int>(n + 1, 7)) {} std::vector<std::vector<int>> rows; };
int field_below_its_constructor() { Late a(2); return a.rows.size() * 100 + a.rows[1].size() * 10 + a.rows[1][2]; } // = 237
struct Root { int x; Root() { x = 1; } Root(int v) { x = v; } };
struct Leaf : Root { Leaf() {} Leaf(int v) : Root(v + 1) {} };
int bases() {  // = 144
    Leaf a, b(3);
    std::vector<int> v;
    v.push_back(2.7);
    return a.x * 100 + b.x * 10 + v[0] * 2;
}
