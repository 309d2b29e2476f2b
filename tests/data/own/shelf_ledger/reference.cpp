#include <cstdio>
int n, q, a[100001];
long long t[100001];
void add(int i, int x) { for (; i <= n; i += i & -i) t[i] += x; }
long long get(int i) {
    long long s = 0;
    for (; i > 0; i -= i & -i) s += t[i];
    return s;
}
int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        add(i, a[i]);
    }
    scanf("%d", &q);
    while (q--) {
        int k, x, y;
        scanf("%d %d %d", &k, &x, &y);
        if (k == 1) {
            add(x, y - a[x]);
            a[x] = y;
        } else printf("%lld\n", get(y) - get(x - 1));
    }
}
