/* Depth first, on a slanted grid with the first and last column of each row. */
#include <stdio.h>
#include <string.h>

int lo[18] = {0, 5, 5, 5, 5, 1, 2, 3, 4, 5, 5, 5, 5, 5, 10, 11, 12, 13};
int hi[18] = {0, 5, 6, 7, 8, 13, 13, 13, 13, 13, 14, 15, 16, 17, 13, 13, 13, 13};
int dx[8] = {0, 0, 1, -1, 1, -1}, dy[8] = {1, -1, 0, 0, 1, -1};
int a[24][24], seen[24][24], px[121], py[121], ans;

int on(int x, int y) { return x >= 1 && x <= 17 && y >= lo[x] && y <= hi[x]; }
int has(int x, int y) { return x >= 0 && x < 24 && y >= 0 && y < 24 && a[x][y]; }

void dfs(int x, int y, int depth) {
    seen[x][y] = 1;
    for (int d = 0; d < 6; d++)
        for (int k = 1; k <= 6; k++) {
            int mx = x + k * dx[d], my = y + k * dy[d], tx = mx + k * dx[d], ty = my + k * dy[d];
            if (!has(mx, my)) continue;
            int clear = on(tx, ty) && !has(tx, ty);
            for (int j = 1; j < k; j++) clear &= !has(mx + j * dx[d], my + j * dy[d]);
            if (clear && !seen[tx][ty]) {
                ans++;
                dfs(tx, ty, depth + 1);
            }
            break;
        }
}

int main(void) {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        memset(a, 0, sizeof a);
        ans = 0;
        for (int i = 0; i < n; i++) {
            scanf("%d %d", &px[i], &py[i]);
            py[i] += lo[px[i]] - 1;
            a[px[i]][py[i]] = 1;
        }
        for (int i = 0; i < n; i++) {
            memset(seen, 0, sizeof seen);
            a[px[i]][py[i]] = 0;
            dfs(px[i], py[i], 0);
            a[px[i]][py[i]] = 1;
        }
        printf("%d\n", ans);
    }
    return 0;
}
