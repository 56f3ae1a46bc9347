<h1>Course</h1>
