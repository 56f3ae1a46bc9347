<h1>DrillSet</h1>
