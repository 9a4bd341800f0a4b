import frogjump.FrogJump;
import java.util.Arrays;

public class Example {
    public static void main(String[] args) {
        int[] stones = {0, 1, 3, 5, 6, 8, 12, 17};
        System.out.println(FrogJump.canCross(stones));
        System.out.println(Arrays.toString(FrogJump.shortestRoute(stones)));
    }
}
