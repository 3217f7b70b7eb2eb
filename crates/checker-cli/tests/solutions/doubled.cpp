// Breadth first, on a grid where neighbours in a row are two columns apart.
#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

int len[17] = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
int dr[] = {0, 0, 1, 1, -1, -1}, dc[] = {2, -2, 1, -1, 1, -1};
bool cell[20][40], occ[20][40], vis[20][40];
int R[130], C[130];

bool inside(int r, int c) { return r >= 0 && r < 17 && c >= 0 && c < 25 && cell[r][c]; }

int bfs(int sr, int sc) {
    memset(vis, 0, sizeof vis);
    queue<pair<int, int>> q;
    q.push({sr, sc});
    vis[sr][sc] = true;
    int cnt = 0;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 6; d++) {
            int k = 1;
            while (inside(r + k * dr[d], c + k * dc[d]) && !occ[r + k * dr[d]][c + k * dc[d]]) k++;
            bool ok = true;
            for (int j = k + 1; j <= 2 * k && ok; j++)
                ok = inside(r + j * dr[d], c + j * dc[d]) && !occ[r + j * dr[d]][c + j * dc[d]];
            if (!ok || !inside(r + k * dr[d], c + k * dc[d])) continue;
            int nr = r + 2 * k * dr[d], nc = c + 2 * k * dc[d];
            if (vis[nr][nc]) continue;
            vis[nr][nc] = true;
            cnt++;
            q.push({nr, nc});
        }
    }
    return cnt;
}

int main() {
    for (int r = 0; r < 17; r++)
        for (int j = 0; j < len[r]; j++) cell[r][13 - len[r] + 2 * j] = true;
    int T;
    scanf("%d", &T);
    while (T--) {
        int n;
        scanf("%d", &n);
        memset(occ, 0, sizeof occ);
        for (int i = 0; i < n; i++) {
            scanf("%d %d", &R[i], &C[i]);
            R[i]--;
            C[i] = 13 - len[R[i]] + 2 * (C[i] - 1);
            occ[R[i]][C[i]] = true;
        }
        int ans = 0;
        for (int i = 0; i < n; i++) {
            occ[R[i]][C[i]] = false;
            ans += bfs(R[i], C[i]);
            occ[R[i]][C[i]] = true;
        }
        printf("%d\n", ans);
    }
}
