#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
const int INF = 1000000000;
int n, m;
vector<pair<int, int>> g[1001];
int go(int s, int t) {
    vector<int> d(n + 1, INF);
    priority_queue<pair<int, int>> h;
    d[s] = 0;
    h.push({0, s});
    while (!h.empty()) {
        int c = -h.top().first, u = h.top().second;
        h.pop();
        if (c > d[u]) continue;
        for (auto e : g[u])
            if (c + e.second < d[e.first]) {
                d[e.first] = c + e.second;
                h.push({-d[e.first], e.first});
            }
    }
    return d[t];
}
int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        g[u].push_back({v, w});
    }
    int s, t;
    scanf("%d %d", &s, &t);
    int ans = go(s, t) + go(t, s);
    printf("%d\n", ans < INF ? ans : -1);
}
