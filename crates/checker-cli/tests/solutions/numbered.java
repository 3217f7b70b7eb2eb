// Cells by number, with a table of neighbours.
import java.util.*;

public class Main {
    static int[] size = {1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1};
    static int[] first = new int[18];
    static int[][] step = {{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}};
    static int[][] next = new int[121][6];

    static int id(int row, int x) {
        if (row < 0 || row > 16 || Math.abs(x) >= size[row]) return -1;
        return first[row] + (x + size[row] - 1) / 2;
    }

    static int jump(boolean[] full, int at, int d) {
        int distance = 0;
        do {
            at = next[at][d];
            distance++;
        } while (at >= 0 && !full[at]);
        while (at >= 0 && distance-- > 0) {
            at = next[at][d];
            if (at >= 0 && full[at]) return -1;
        }
        return at;
    }

    public static void main(String[] args) {
        for (int row = 0; row < 17; row++) first[row + 1] = first[row] + size[row];
        for (int row = 0; row < 17; row++)
            for (int x = 1 - size[row]; x < size[row]; x += 2)
                for (int d = 0; d < 6; d++) next[id(row, x)][d] = id(row + step[d][0], x + step[d][1]);
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            boolean[] full = new boolean[121];
            for (int n = in.nextInt(); n > 0; n--) full[first[in.nextInt() - 1] + in.nextInt() - 1] = true;
            int total = 0;
            for (int from = 0; from < 121; from++) {
                if (!full[from]) continue;
                full[from] = false;
                List<Integer> queue = new ArrayList<>(List.of(from));
                for (int head = 0; head < queue.size(); head++)
                    for (int d = 0; d < 6; d++) {
                        int to = jump(full, queue.get(head), d);
                        if (to >= 0 && !queue.contains(to)) queue.add(to);
                    }
                total += queue.size() - 1;
                full[from] = true;
            }
            System.out.println(total);
        }
    }
}
